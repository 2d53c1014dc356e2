// A workbook stores dates and times as numbers of days. Only a cell's format tells them from other numbers.

// i18n-ignore: number formats
const BUILT_IN_TIMES: Readonly<Record<number, string>> = {
  18: 'h:mm am/pm',
  19: 'h:mm:ss am/pm',
  20: 'h:mm',
  21: 'h:mm:ss',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss',
};
const BUILT_IN_DATE = /^(1[4-7]|22|2[7-9]|3[0-6]|5[0-8]|7[1-9]|8[01])$/;
const DATE_TOKEN = /^(s{1,2}|h{1,2}|m{1,5}|d{1,4}|a|a{3,5}|y|yy|yyyy|e|ee|eeee|am|pm|p)$/;
const SECONDS_IN_DAY = 86_400;
const DAYS_BEFORE_1970 = 25_569;
const DAYS_BEFORE_1904 = 1462;

/** The format in lower case without its literal text, or undefined if it is not of a date or time. */
export function dateFormatOf(id: string, code = ''): string | undefined {
  const formats = code
    .slice(0, 255)
    .toLowerCase()
    .replace(/\\.|"[^"]*"/g, ' ')
    .replace(/([smhd]\]?)[.,]0{1,3}/g, '$1')
    .replace(/\[(?![smhd]{1,2}\])[^\]]*\]/g, '')
    .split(';');
  const custom = formats.find((format) =>
    format.match(/[a-z0#?%]+/g)?.every((token) => DATE_TOKEN.test(token)),
  );
  return custom ?? BUILT_IN_TIMES[Number(id)] ?? (BUILT_IN_DATE.test(id) ? 'yyyy' : undefined);
}

function isTime(format: string): boolean {
  return /[hs]/.test(format) && !/[dye]|mmm/.test(format);
}

/** As the spreadsheet shows it: "3:30", "3:30 PM", or "27:00:00" for a duration. */
function timeText(days: number, format: string): string {
  const total = Math.round(Math.abs(days) * SECONDS_IN_DAY);
  const pad = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  if (!format.includes('h')) return `${Math.floor(total / 60)}:${pad(total)}`;
  const hours = Math.floor(total / 3600) % (format.includes('[') ? Number.POSITIVE_INFINITY : 24);
  const rest = format.includes('s') ? `${pad(total / 60)}:${pad(total)}` : pad(total / 60);
  return format.includes('a')
    ? `${hours % 12 || 12}:${rest} ${hours < 12 ? 'AM' : 'PM'}`
    : `${hours}:${rest}`;
}

export function dateText(date: Date): string {
  return Number.isNaN(date.getTime())
    ? ''
    : date.toISOString().slice(0, 16).replace('T00:00', '').replace('T', ' ');
}

export function numberText(
  value: number,
  dateFormat: string | undefined,
  { is1904, legacy }: { is1904: boolean; legacy: boolean },
): string {
  if (!Number.isFinite(value)) return '';
  // Spreadsheets show 15 digits, which hides the binary error in 0.1 + 0.2.
  if (dateFormat === undefined) return String(Number(value.toPrecision(15)));
  if (!legacy && isTime(dateFormat)) return timeText(value, dateFormat);
  const milliseconds = (value + (is1904 ? DAYS_BEFORE_1904 : 0) - DAYS_BEFORE_1970) * (SECONDS_IN_DAY * 1000);
  return dateText(new Date(legacy ? Math.floor(milliseconds) : Math.round(milliseconds)));
}

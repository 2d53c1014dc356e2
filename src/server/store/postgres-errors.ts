// i18n-ignore-file: start-up messages for the operator
import pg from 'pg';
import type { Fault } from './database.ts';

/** SQLSTATE of a lost connection, a deadlock, a shutdown, a standby, too many clients, or an idle transaction. */
const TRANSIENT_STATES = /^(08|40|57|25006|53300|25P03)/;
const DISK_FULL = '53100';
const CORRUPTED_STATES = /^XX00[12]/;
/** pg gives these no code. */
const NO_CONNECTION = /^Connection terminated|when trying to connect$|is not queryable$|^timeout expired/;
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)/;

export function faultOf(error: unknown): Fault | undefined {
  if (error instanceof pg.DatabaseError) {
    const { code = '' } = error;
    if (code === DISK_FULL) return 'full';
    if (CORRUPTED_STATES.test(code)) return 'damaged';
    return TRANSIENT_STATES.test(code) ? 'outage' : undefined;
  }
  // A name with several addresses fails once for each.
  if (error instanceof AggregateError) return faultOf(error.errors[0]);
  const isOutage = error instanceof Error && ('syscall' in error || NO_CONNECTION.test(error.message));
  return isOutage ? 'outage' : undefined;
}

/** The end of a sentence that starts with the database's name. */
export function explainOpenError(error: NodeJS.ErrnoException): string {
  const { code = '', message, syscall } = error;
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return `has a TLS certificate that this computer does not trust (${message}). Add sslrootcert=FILE to the address, naming its certificate or its authority's. Or use sslmode=no-verify, which encrypts but does not check the server.`;
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return `has a TLS certificate for another name (${message}). Use the name that is in the certificate.`;
  }
  if (code.startsWith('CERT_')) return `has a TLS certificate that is not valid (${message}). Renew it.`;
  if (message.includes('does not support SSL')) {
    return 'does not offer TLS. Turn on ssl in PostgreSQL, or remove sslmode from the address.';
  }
  if (syscall === 'open') return `needs a file that cannot be read (${message}). Check the address.`;
  if (message.includes('pg_hba.conf')) {
    return `did not let Parlour in (${message}). Check pg_hba.conf, and whether the address needs sslmode.`;
  }
  if (code.startsWith('28') || message.startsWith('SASL')) {
    return `did not let Parlour in (${message}). Check the user and the password.`;
  }
  if (code === '3D000') return 'does not exist. Make it with createdb.';
  if (code === '42501') return `does not let this user create tables (${message}). Make the user its owner.`;
  if (code.startsWith('42'))
    return `holds other tables (${message}). Give Parlour an empty database of its own.`;
  if (faultOf(error) === 'outage') {
    return `cannot be reached (${message || code}). Check the address, and that PostgreSQL is running.`;
  }
  return `cannot be used (${message}).`;
}

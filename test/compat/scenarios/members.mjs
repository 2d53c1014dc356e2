/** Each member's name and kind, inherited ones too. */
export function membersOf(object) {
  const members = {};
  for (let level = object; level && level !== Object.prototype; level = Object.getPrototypeOf(level)) {
    for (const name of Object.getOwnPropertyNames(level)) {
      if (name !== 'constructor') members[name] = typeof object[name] === 'function' ? 'function' : 'value';
    }
  }
  return members;
}

export function pick(object, names) {
  return Object.fromEntries(names.map((name) => [name, object[name]]));
}

type Method = (...values: never[]) => unknown;

/** Replaces a method. `replacement` gets the call of the original, its `this` and its arguments. */
export function wrapMethod<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  replacement: (original: (...values: unknown[]) => unknown, self: Owner, values: unknown[]) => unknown,
): void {
  owner[name] = new Proxy(owner[name] as Method, {
    apply: (original, self, values) => replacement((...given) => Reflect.apply(original, self, given), self, values),
  }) as Owner[Name];
}

export function wrapGetter<Owner extends object, Value>(
  owner: Owner,
  name: keyof Owner,
  replacement: (real: Value, self: Owner) => unknown,
): void {
  const real = Object.getOwnPropertyDescriptor(owner, name)?.get;
  Object.defineProperty(owner, name, {
    get() {
      return replacement(real?.call(this), this);
    },
  });
}

/** The same class, which shows `listener` each thing that is made of it. */
export function watched<Class extends new (...values: never[]) => object>(
  type: Class,
  listener: (made: InstanceType<Class>) => void,
): Class {
  return new Proxy(type, {
    construct(Real, values, Made) {
      const made = Reflect.construct(Real, values, Made);
      listener(made);
      return made;
    },
  });
}

/** Puts off making a value until it is first asked for. */
export const lazily = <A extends NonNullable<unknown>>(make: () => A): (() => A) => {
  let value: A | undefined;
  return () => {
    value ??= make();
    return value;
  };
};

/** The same function, but it does no work if its arguments are those of the last call. */
export function remembering<Given extends readonly unknown[], Result>(
  work: (...given: Given) => Result,
): (...given: Given) => Result {
  let last: { readonly given: Given; readonly result: Result } | undefined;
  return (...given) => {
    if (!last?.given.every((each, at) => each === given[at]))
      last = { given, result: work(...given) };
    return last.result;
  };
}

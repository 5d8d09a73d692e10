// The statistics that the benchmarks print.
export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * rank) - 1];
export const sum = (values) => values.reduce((total, value) => total + value);
export const round = (value, digits = 1) => Number(value.toFixed(digits));

export const SIDE = 40;
/** A queen, on a square of that side. */
export const CROWN = 'M9 27 6 12l8 7 6-11 6 11 8-7-3 15zM9 29h22v4H9z';

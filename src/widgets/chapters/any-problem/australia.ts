/** A region's outline and the places of its name and its values, in tenths of a degree from 112° E, 10° S. */
interface Region {
  readonly outline: string;
  readonly name: readonly [x: number, y: number];
  readonly marks: readonly [x: number, y: number];
}

export const MAP_SIZE = { width: 440, height: 378 };

/** In the order of the problem's variables. */
export const REGIONS: readonly Region[] = [
  {
    outline:
      'M170 54 161 57 154 43 141 45 126 62 117 79 109 72 102 89 90 106 68 113 47 118 26 131 21 130 14 157 22 178 14 178 29 211 37 239 36 256 30 260 32 267 59 276 79 264 116 263 123 253 141 244 170 239z',
    name: [96, 160],
    marks: [96, 188],
  },
  {
    outline:
      'M170 54 177 56 175 47 186 27 206 23 200 13 232 24 249 24 239 41 235 55 260 73V176H170z',
    name: [215, 100],
    marks: [215, 128],
  },
  {
    outline:
      'M170 176H290V309L278 298 273 283 262 282 262 267 256 276 249 277 258 251 238 274 222 250 193 237 170 239z',
    name: [236, 195],
    marks: [236, 221],
  },
  {
    outline:
      'M260 73 282 85 290 79 296 55 297 27 305 8 317 47 325 46 333 55 343 98 368 114 377 135 387 138 389 149 411 172 415 200 396 209 383 205 370 209H290V176H260z',
    name: [325, 140],
    marks: [325, 168],
  },
  {
    outline:
      'M290 209H370L383 205 396 209 415 200 409 238 393 262 382 283 380 303 362 295 360 286 327 287 313 273 290 264z',
    name: [348, 227],
    marks: [348, 254],
  },
  {
    outline:
      'M290 264 313 273 327 287 360 286 362 295 380 303 362 308 344 322 329 311 316 319 290 309z',
    name: [308, 296],
    marks: [268, 332],
  },
  {
    outline: 'M325 338 344 343 364 339 361 366 347 372 333 360z',
    name: [346, 356],
    marks: [404, 356],
  },
];

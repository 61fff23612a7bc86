import { tableSheets } from '../common/table-sheets.ts';

export const HEATMAP_SHEETS = tableSheets({ wide: [4, 112], tall: [0, 82] });
export const MASK_SHEETS = tableSheets({ wide: [126, 4], tall: [80, 4] });
export const MIRROR_SHEETS = tableSheets({ wide: [122, 66], tall: [84, 4] });

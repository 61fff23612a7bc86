import { tableSheets } from '../common/table-sheets.ts';

export const BROWSER_SHEETS = tableSheets({ wide: [96, 6], tall: [84, 4] });

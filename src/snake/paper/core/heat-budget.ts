/** The effort allowed for a heat map on paper: about a second. */
export const HEAT_BUDGET = 7e7;

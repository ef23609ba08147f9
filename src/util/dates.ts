// Days of the calendar in UTC, written as `2027-01-31`.
import { DAY } from "./durations.ts";

export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Counted from 1970. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dateOf(Date.parse(text)) === text;
}

export function addDays(date: string, days: number): string {
  return dateOf(Date.parse(date) + days * DAY);
}

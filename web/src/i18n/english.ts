import type children from './en/children.json';
import type history from './en/history.json';
import type lesson from './en/lesson.json';
import type rules from './en/rules.json';
import type site from './en/site.json';
import type table from './en/table.json';

export type English = typeof site &
  typeof table &
  typeof lesson &
  typeof children &
  typeof rules &
  typeof history;

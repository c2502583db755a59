import type { FunctionComponent } from 'preact';
import type { Text } from '../../messages/message.ts';
import { token } from '../../tokens.ts';

export interface PageViewProps {
  close(): void;
}

/** An entry of the operator's main menu. */
export interface OperatorPage {
  /** The id of its row. */
  readonly id: string;
  readonly title: Text;
  readonly help: Text;
  /** Lower comes first. */
  readonly order: number;
  /** How things stand, in a few words beside the title. */
  readonly Summary?: FunctionComponent;
  readonly View: FunctionComponent<PageViewProps>;
}

export const OPERATOR_PAGE = token<OperatorPage>('OperatorPage');

import { textsFrom } from 'upright/sdk/rules';
import catalogues from '../messages/en.ftl';

export const text = textsFrom(catalogues);

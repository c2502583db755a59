import { allLocales } from '@faker-js/faker';
import { expect, test } from 'vitest';
import { isOffensive } from '#cabinet/scores/name-filter.ts';

/** Given names and surnames of every country that faker knows, as they would be typed on the cabinet. */
function realNames() {
  const lists = Object.values(allLocales).flatMap(({ person }) =>
    [person?.first_name, person?.last_name].flatMap((bySex) => Object.values(bySex ?? {}).flat()),
  );
  const typed = lists.map((name) => name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase());
  return [...new Set(typed)].filter((name) => /^[A-Z ]+$/.test(name));
}

test('fewer than 1 in 1,000 real names are refused', () => {
  const names = realNames();
  expect(names.length).toBeGreaterThan(25_000);
  expect(names.filter(isOffensive).length / names.length).toBeLessThan(0.001);
});

test('a name that only has a rude word inside it is let through', () => {
  const names =
    'ANNA LEE,ANNA L,ANALISA,ANUSHA,CUMMINGS,YAMASHITA,FUKUDA,DICKENS,HANCOCK,SEXTON,ASSAD,FAGAN,AL PENISTON';
  expect(names.split(',').filter(isOffensive)).toEqual([]);
});

test('rude words are refused, in company and in disguise', () => {
  const rude = `ANAL,ANUS,CUM,A N A L,4NAL,ASSHOLE,DUMBASS,BIG DICK,DICKHEAD,SHITHEAD,BULLSHIT,SHIIIT,EAT SHIT,XXFUCKXX,FUCKER,
    FUK U,FU CK,FUKYOU,CUNT,BITCHES,FAGGOT,NIGGA,N1GGER,TITS,TITTIES,BOOBS,PENIS,PEN1S,WANKER,COCKSUCKER,SEX,SEXY,RAPE,RAPIST,PISS OFF,
    PORN,PORNO,PUSSY,SLUT,WHORE,SHIT69,ASS1,SHITTY,SHITE,CUMSHOT,ASSMAN,BOOBIES,ARSE,PRICK,BASTARD,TURD`;
  expect(rude.split(/,\s*/).filter((name) => !isOffensive(name))).toEqual([]);
});

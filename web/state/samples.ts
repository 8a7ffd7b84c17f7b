import samples17780 from '../../core/boards/samples-17780.txt';
import samples17837 from '../../core/boards/samples-17837.txt';
import turnLimit from '../../core/boards/turn-limit.txt';
import { type Game, parse } from '../../wasm/api/engine.js';
import { both, type Text } from '../../wasm/messages/text.js';
import { openGame } from './document.js';

export interface Sample {
  name: Text;
  game: Game;
}

let groups: { name: Text; samples: Sample[] }[] | undefined;

export function sampleGroups(): { name: Text; samples: Sample[] }[] {
  groups ??= [
    {
      name: both('Samples of 17837', '17837 예제'),
      samples: parse(samples17837).map(({ game }, i) => ({
        name: both(`Sample ${i + 1}`, `예제 ${i + 1}`),
        game,
      })),
    },
    {
      name: both('At the turn limit', '턴 제한의 경계'),
      samples: parse(turnLimit).map(({ game }, i) => ({
        name: both(`Ends on turn ${999 + i}`, `${999 + i}턴에 끝남`),
        game,
      })),
    },
    {
      name: both('Samples of 17780', '17780 예제'),
      samples: parse(samples17780, { rules: 17780 }).map(({ game }, i) => ({
        name: both(`17780, sample ${i + 1}`, `17780 예제 ${i + 1}`),
        game,
      })),
    },
  ];
  return groups;
}

export function openFirstSample(): void {
  const fifth = sampleGroups()[0]?.samples[4];
  if (fifth) openGame(fifth.game);
}

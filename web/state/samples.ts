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
      name: both('Samples of New Game 2 (17837)', '새로운 게임 2 (17837번) 예제'),
      samples: parse(samples17837).map(({ game }, i) => ({
        name: both(`Sample ${i + 1}`, `예제 ${i + 1}`),
        game,
      })),
    },
    {
      name: both('At the turn limit', '1000턴 경계 케이스'),
      samples: parse(turnLimit).map(({ game }, i) => ({
        name: both(`Ends on turn ${999 + i}`, `${999 + i}턴에 끝남`),
        game,
      })),
    },
    {
      name: both('Samples of New Game (17780)', '새로운 게임 (17780번) 예제'),
      samples: parse(samples17780, { rules: 17780 }).map(({ game }, i) => ({
        name: both(`New Game, sample ${i + 1}`, `새로운 게임 예제 ${i + 1}`),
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

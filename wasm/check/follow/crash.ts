import type { Crash } from '../../api/consult.js';
import { both, counted, type Text } from '../../messages/text.js';

export function crashText({ kind, name, message, index, size }: Crash): Text {
  const list = name ? both(`\`${name}\``, `\`${name}\``) : both('a list', '배열');
  if (kind === 'index' && index !== undefined && size !== undefined) {
    return both(
      `It asks for index ${index} of ${list.en}, which has ${counted(size, 'item')}.`,
      `크기가 ${size}인 ${list.ko}의 ${index}번 인덱스에 접근합니다.`,
    );
  }
  const inIt = name ? both(` (\`${name}\`)`, `(\`${name}\`)`) : both('', '');
  const texts: Record<string, Text> = {
    index: both(
      `An index of ${list.en} is out of range.`,
      `${list.ko}의 인덱스가 범위를 벗어납니다.`,
    ),
    empty: both(
      `It takes from ${list.en}, which is empty.`,
      `비어 있는 ${list.ko}에서 값을 꺼냅니다.`,
    ),
    missing: both(
      `It looks in ${list.en} for something that is not there.`,
      `${list.ko}에 없는 값을 찾습니다.`,
    ),
    null: both(
      `It uses a value that is null${inIt.en}.`,
      `비어 있는(null) 값${inIt.ko}을 사용합니다.`,
    ),
    recursion: both('A function calls itself without end.', '재귀 호출이 끝나지 않습니다.'),
  };
  const words = message ? `: \`${message.replaceAll('`', "'")}\`` : '.';
  return texts[kind] ?? both(`It crashes${words}`, `비정상 종료합니다${words}`);
}

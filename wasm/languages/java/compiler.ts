/** OpenJDK's javac, run on the interpreter. Its other half is `pack/host/Compiler.java`. */

import type { BuildFailure } from '../../runner/program.js';
import { javaNames } from './names.js';
import { dotted, packageOf } from './vm/descriptors.js';
import { callStatic, construct } from './vm/interpreter.js';
import type { ClassFiles } from './vm/loader.js';
import type { JavaObject, Ref } from './vm/model.js';
import { defineNatives, nothing } from './vm/native-table.js';
import { byteArray, bytesOf, javaString, refArray, textOf } from './vm/objects.js';

export interface CompiledProgram {
  source: string;
  mainClass: string;
  classes: ClassFiles;
}

const host = 'jdk/internal/newgame2';
const slashed = (name: JavaObject) => textOf(name).replaceAll('.', '/');

// These would look for plug-ins and for files on a disk.
defineNatives('com/sun/tools/javac/api/BasicJavacTask', {
  initPlugins: nothing,
  initDocLint: nothing,
});
defineNatives('com/sun/tools/javac/file/PathFileObject', { '<clinit>': nothing });
defineNatives('com/sun/tools/doclint/DocLint', {
  newDocLint: () => construct('com/sun/tools/doclint/DocLint$NoDocLint'),
});

// Under -Xjcov it fails an assertion on the few kinds of type that it has no case for.
defineNatives('com/sun/tools/javac/jvm/CRTable$SourceComputer', { visitTree: nothing });

export class Compiler {
  readonly #packages = new Map<string, string[]>();
  #written = new Map<string, Uint8Array>();
  /** The absent classes that javac has asked for. */
  #missed: string[] = [];

  /** `absent` names the JDK's public classes that `library` lacks. */
  constructor(library: ClassFiles, absent: string[]) {
    for (const name of [...library.keys(), ...absent]) {
      const members = this.#packages.get(packageOf(name)) ?? [];
      this.#packages.set(packageOf(name), members);
      members.push(name);
    }
    this.#packages.delete('');

    defineNatives(`${host}/Compiler`, {
      'list(Ljava/lang/String;)[Ljava/lang/String;': (name: JavaObject) =>
        refArray(
          'java/lang/String',
          (this.#packages.get(slashed(name)) ?? []).map(dotted).map(javaString),
        ),
      read: (className: JavaObject) => {
        const name = slashed(className);
        const bytes = library.get(name);
        if (bytes) return byteArray(bytes);
        this.#missed.push(name);
        return callStatic(`${host}/Hollow`, 'classFile(Ljava/lang/String;)[B', javaString(name));
      },
      write: (className: JavaObject, bytes: JavaObject) =>
        this.#written.set(slashed(className), bytesOf(bytes)),
    });
  }

  compile(source: string): CompiledProgram | BuildFailure {
    const { file, mainClass } = javaNames(source);
    this.#written = new Map();
    this.#missed = [];
    const key = 'compile(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;';
    const messages = callStatic(
      `${host}/Compiler`,
      key,
      javaString(file),
      javaString(source),
    ) as Ref;
    if (!messages) return { source, mainClass, classes: this.#written };

    const compileError = textOf(messages);
    // Without an error, it is javac itself that has failed.
    if (!compileError.includes('error: ')) return { unsupported: compileError };
    const culprit = blamedClass(compileError, this.#missed);
    return culprit ? { unsupported: dotted(culprit) } : { compileError };
  }
}

/** An error about a class that the pack lacks may be no error at a judge, unless its name clashes. */
function blamedClass(messages: string, missed: string[]): string | undefined {
  const quotedSource = /^.*\n\s*\^$/gm;
  const clash = /^.*( is ambiguous| match| is already defined.*)$/gm;
  const words = new Set(messages.replace(quotedSource, '').replace(clash, '').split(/\W+/));
  return missed.find((name) => words.has(name.replace(/.*[/$]/, '')));
}

/** The computer that a program finds itself on: a judge's Linux, with one locale. */

import { newInstance } from '../vm/heap.js';
import { callVirtual, construct } from '../vm/interpreter.js';
import { findClass, loadClass } from '../vm/loader.js';
import type { JavaObject } from '../vm/model.js';
import { defineNatives, nothing } from '../vm/native-table.js';
import { javaString, setFields, textOf } from '../vm/objects.js';
import { Fault } from '../vm/signals.js';

const properties = {
  ONLINE_JUDGE: '1',
  BOJ: '1',
  'file.encoding': 'UTF-8',
  'native.encoding': 'UTF-8',
  'sun.jnu.encoding': 'UTF-8',
  'file.separator': '/',
  'line.separator': '\n',
  'path.separator': ':',
  'java.home': '/jdk',
  'java.io.tmpdir': '/tmp',
  'os.name': 'Linux',
  'user.dir': '/',
  'user.home': '/',
  'user.name': 'judge',
  'user.language': 'en',
};

defineNatives('jdk/internal/util/SystemProps', {
  initProperties() {
    const map = construct('java/util/HashMap');
    const put = 'put(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;';
    for (const [key, value] of Object.entries(properties))
      callVirtual(map, put, javaString(key), javaString(value));
    return map;
  },
});

// There are no signals to handle, and no archive of classes to share.
defineNatives('java/lang/Terminator', { setup: nothing });
defineNatives('jdk/internal/misc/VM', { initialize: nothing, initializeOSEnvironment: nothing });
defineNatives('jdk/internal/misc/CDS', {
  '<clinit>': nothing,
  initializeFromArchive: nothing,
  getRandomSeedForDumping: () => 0n,
});

// The library would look for the locale's data among modules and services.

function bundle(name: JavaObject): JavaObject {
  const type = findClass(textOf(name).replaceAll('.', '/'));
  if (!type) throw new Fault('java/util/MissingResourceException', textOf(name));
  return construct(type.name);
}

defineNatives('java/util/ResourceBundle', { '<clinit>': nothing, getBundle: bundle });

const symbolsClass = 'java/text/DecimalFormatSymbols';

const characters = {
  decimalSeparator: '.',
  groupingSeparator: ',',
  monetarySeparator: '.',
  monetaryGroupingSeparator: ',',
  patternSeparator: ';',
  percent: '%',
  perMill: '‰',
  zeroDigit: '0',
  digit: '#',
  minusSign: '-',
  exponential: 'E',
};

const texts = {
  percentText: '%',
  perMillText: '‰',
  minusSignText: '-',
  exponentialSeparator: 'E',
  infinity: '∞',
  NaN: 'NaN',
};

function initializeSymbols(symbols: JavaObject, locale: JavaObject): JavaObject {
  for (const [name, text] of Object.entries(characters))
    setFields(symbols, { [name]: text.charCodeAt(0) });
  for (const [name, text] of Object.entries(texts))
    setFields(symbols, { [name]: javaString(text) });
  return setFields(symbols, { locale });
}

defineNatives(symbolsClass, {
  initialize: initializeSymbols,
  [`getInstance(Ljava/util/Locale;)L${symbolsClass};`]: (locale: JavaObject) =>
    initializeSymbols(newInstance(loadClass(symbolsClass)), locale),
});

defineNatives('java/text/NumberFormat', {
  'getInstance(Ljava/util/Locale;Ljava/text/NumberFormat$Style;I)Ljava/text/NumberFormat;': () =>
    construct('java/text/DecimalFormat', '(Ljava/lang/String;)V', javaString('#,##0.###')),
});

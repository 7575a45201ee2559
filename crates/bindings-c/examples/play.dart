// Plays a whole game of each kind against bots. Usage: dart run play.dart LIBRARY
// It needs no package. With package:ffi, `toNativeUtf8` and `toDartString` replace `lend` and `take`.

import 'dart:convert';
import 'dart:ffi';
import 'dart:math';

typedef Text = Pointer<Uint8>;
typedef Slot = Pointer<Text>;
typedef RawTable = Pointer<Void>;

final malloc = DynamicLibrary.process()
    .lookupFunction<Pointer Function(Size), Pointer Function(int)>('malloc');
final free = DynamicLibrary.process()
    .lookupFunction<Void Function(Pointer), void Function(Pointer)>('free');

class Table {
  static late DynamicLibrary library;
  static final _create = library
      .lookupFunction<RawTable Function(Text, Slot), RawTable Function(Text, Slot)>(
        'game_table_create',
      );
  static final _send = library
      .lookupFunction<
        Text Function(RawTable, Text, Uint64, Slot),
        Text Function(RawTable, Text, int, Slot)
      >('game_table_send');
  static final _free = library.lookupFunction<Void Function(RawTable), void Function(RawTable)>(
    'game_table_free',
  );
  static final _freeText = library.lookupFunction<Void Function(Text), void Function(Text)>(
    'game_text_free',
  );

  final RawTable _table;
  final _clock = Stopwatch()..start();

  Table(Object setup) : _table = lend(setup, _create);

  /// The last message that `action` brings player 0.
  dynamic ask(Object action) {
    final input = {
      'request': {'player': 0, 'action': action},
    };
    final now = _clock.elapsedMilliseconds;
    return take(lend(input, (text, error) => _send(_table, text, now, error)))['messages'].last;
  }

  void close() => _free(_table);

  /// Calls with `value` as JSON, and throws if that fails.
  static T lend<T extends Pointer>(Object value, T Function(Text, Slot) call) {
    final bytes = [...utf8.encode(jsonEncode(value)), 0];
    final Text text = malloc(bytes.length).cast();
    final Slot error = malloc(sizeOf<Pointer>()).cast();
    try {
      text.asTypedList(bytes.length).setAll(0, bytes);
      final result = call(text, error);
      return result != nullptr ? result : throw Exception(take(error.value)['error']);
    } finally {
      free(text);
      free(error);
    }
  }

  /// Reads the library's JSON, and frees it.
  static dynamic take(Text text) {
    var length = 0;
    while (text[length] != 0) {
      length++;
    }
    final json = utf8.decode(text.asTypedList(length));
    _freeText(text);
    return jsonDecode(json);
  }
}

void main(List<String> arguments) {
  Table.library = DynamicLibrary.open(arguments.single);
  for (final kind in ['checkers', 'draughts', 'jackaroo']) {
    final table = Table({'kind': kind, 'bots': 'level1'});
    var news = table.ask({
      'join': {'language': 'en'},
    });
    while (news['table']['outcome'] == null) {
      final List<dynamic> moves = news['view']['legal_moves'];
      news = table.ask({'play': moves[Random().nextInt(moves.length)]});
    }
    print('$kind, after ${news['ply']} moves: ${news['text']['status']}');
    table.close();
  }
}

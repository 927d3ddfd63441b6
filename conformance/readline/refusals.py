# readline refuses a hook that cannot be called, and a position that has no line.
# level: detail
# needs: exceptions, bytes, import readline, builtin Exception, builtin repr
# exercises: set_hook, readline_remove_history_item_impl
# since: 3.9
import readline
for call, argument in [(readline.set_completer, 1), (readline.remove_history_item, -1), (readline.remove_history_item, 0),
                       (readline.add_history, "a\0"), (readline.add_history, b"a"), (readline.read_history_file, "no such file")]:
    try:
        call(argument)
    except Exception as e:
        print(repr(e))

# Built-in callables carry their signatures as text.
# level: detail
# needs: builtin dict, builtin int, builtin len, builtin max, builtin object, builtin str
# exercises: method_get_text_signature
# since: 3.11
for f in len, print, str.split, int.__add__, (1).__pow__, dict.fromkeys, object.__init__, max:
    print(f.__text_signature__)

# Built-in callables carry their signatures as text.
# level: detail
# needs:
# exercises: method_get_text_signature
# since:
for f in len, print, str.split, int.__add__, (1).__pow__, dict.fromkeys, object.__init__, max:
    print(f.__text_signature__)

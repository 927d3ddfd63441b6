# A truncated escape is found before anything runs.
# level: language
# needs:
# exercises: _Pypegen_raise_decode_error
# since: 3.9
print("unreached")
x = "\x4"

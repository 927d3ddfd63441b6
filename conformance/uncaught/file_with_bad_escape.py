# A truncated escape is found before anything runs.
# level: language
# needs:
# exercises: _Pypegen_raise_decode_error
# since:
print("unreached")
x = "\x4"

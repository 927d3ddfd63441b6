# Conversions to and from decimal text have a limit, which other bases do not.
# level: detail
# needs: exceptions, import sys, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: long_to_decimal_string_internal
# since: 3.11
import sys
sys.set_int_max_str_digits(640)
for source in r"""
len(str(10**639))
str(10**640)
int("1" * 641)
int("f" * 1000, 16).bit_length()
len(hex(10**1000))
f"{10**640:d}"
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)

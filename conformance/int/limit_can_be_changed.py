# The limit counts digits, not the sign or underscores.
# level: detail
# needs: exceptions, big-ints, import sys, builtin ValueError, builtin int, builtin len, builtin str
# exercises: long_to_decimal_string_internal
# since: 3.14
import sys

sys.set_int_max_str_digits(640)
print(len(str(-(10**640 - 1))), int("1_" * 639 + "1") % 10)
try:
    str(10**640)
except ValueError as e:
    print(e)
try:
    int("0" * 641)
except ValueError as e:
    print(e)
try:
    sys.set_int_max_str_digits(639)
except ValueError as e:
    print(e)
sys.set_int_max_str_digits(0)
print(len(str(10**20000)))

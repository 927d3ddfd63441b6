# The limit on digits reads back as it was set, and a refused value leaves it.
# level: language
# needs: exceptions, import sys, builtin ValueError
# exercises: sys_get_int_max_str_digits_impl, sys_set_int_max_str_digits_impl
# since: 3.9
import sys
sys.set_int_max_str_digits(700)
try:
    sys.set_int_max_str_digits(639)
except ValueError:
    print("ValueError")
print(sys.get_int_max_str_digits())

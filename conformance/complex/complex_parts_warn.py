# Complex numbers as parts are combined, with a warning.
# level: detail
# needs: keyword-arguments, exceptions, complex, import warnings, builtin DeprecationWarning, builtin complex
# exercises: complex_new_impl
# since: 3.14
import warnings

warnings.simplefilter("error")
try:
    complex(1j, 1)
except DeprecationWarning as e:
    print(e)
try:
    complex(1, 1j)
except DeprecationWarning as e:
    print(e)
warnings.simplefilter("ignore")
print(complex(1 + 2j, 3 + 4j), complex(real=1j))

# Bad arguments of warn and warn_explicit are described.
# level: detail
# needs: keyword-arguments, exceptions, import warnings, builtin TypeError, builtin UserWarning
# exercises: warnings_warn_explicit_impl
# since: 3.12
import warnings

try:
    warnings.warn_explicit("a", UserWarning, "f", 1, registry=1)
except TypeError as e:
    print(e)
try:
    warnings.warn_explicit("a", UserWarning, "f", 1, module_globals=1)
except TypeError as e:
    print(e)
try:
    warnings.warn_explicit("a", UserWarning, 1, 1)
except TypeError as e:
    print(e)
try:
    warnings.warn("a", skip_file_prefixes=(1,))
except TypeError as e:
    print(e)

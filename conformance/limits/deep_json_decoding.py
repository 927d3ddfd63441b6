# Decoding very deep JSON raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, import json, builtin Exception, builtin range, builtin type
# exercises: scan_once_unicode
# since: 3.9
import json
from _limits import show

show(json.loads, '[{"a":' * 500_000)

# An instance brings its own category, and any other must derive from Warning.
# level: detail
# needs: call-unpacking, exceptions, import warnings, builtin BytesWarning, builtin Exception, builtin FutureWarning, builtin ValueError, builtin repr
# exercises: get_category
# since: 3.9
import warnings

warnings.simplefilter("error")
for args in [("text",), (BytesWarning("text"), FutureWarning), ("text", ValueError), ("text", 1)]:
    try:
        warnings.warn(*args)
    except Exception as error:
        print(repr(error))

# An instance brings its own category, and any other must derive from Warning.
# level: detail
# needs:
# exercises: get_category
# since:
import warnings

warnings.simplefilter("error")
for args in [("text",), (BytesWarning("text"), FutureWarning), ("text", ValueError), ("text", 1)]:
    try:
        warnings.warn(*args)
    except Exception as error:
        print(repr(error))

# The forms of ISO 8601 that are read.
# level: detail
# needs: exceptions, import datetime, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: parse_isoformat_time
# since: 3.14
from datetime import datetime
parse = datetime.fromisoformat
for source in r"""
parse("20240229")
parse("2024-W09-4 01")
parse("2024-02-29T010203,5Z")
parse("2024-12-31T24:00")
parse("2024-02-29T01:02-03:04:05").isoformat(" ", "milliseconds")
parse("2024-02-29T24:01")
parse("2024-02-29T")
parse("2024-0229")
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)

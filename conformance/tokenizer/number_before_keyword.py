# A keyword right after a number only draws a warning.
# level: detail
# needs: keyword-arguments, with, comprehensions, import warnings, builtin eval, builtin str
# exercises: verify_end_of_number
# since: 3.11
import warnings

for source in ["1if 1else 2", "0x1or 2", "[1for _ in ()]", "1jand 0", "1.in ()"]:
    with warnings.catch_warnings(record=True, action="always") as caught:
        print(eval(source), [str(warning.message) for warning in caught])

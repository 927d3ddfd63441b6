# A tuple that is not empty is always true.
# level: detail
# needs:
# exercises: codegen_assert
# since:
import warnings


def check(*sources):
    for source in sources:
        with warnings.catch_warnings(record=True, action="always") as caught:
            compile(source, "<case>", "exec")
        print([(warning.lineno, str(warning.message)) for warning in caught])


check("assert (x, 'message')", "assert ()", "assert x, (1, 2)")

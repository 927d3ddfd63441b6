# A tuple that is not empty is always true.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, with, comprehensions, import warnings, builtin compile, builtin str
# exercises: codegen_assert
# since: 3.11
import warnings


def check(*sources):
    for source in sources:
        with warnings.catch_warnings(record=True, action="always") as caught:
            compile(source, "<case>", "exec")
        print([(warning.lineno, str(warning.message)) for warning in caught])


check("assert (x, 'message')", "assert ()", "assert x, (1, 2)")

# `is` with a literal other than a singleton draws a SyntaxWarning.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, with, comprehensions, import warnings, builtin compile, builtin str
# exercises: codegen_check_compare
# since: 3.14
import warnings


def check(*sources):
    for source in sources:
        with warnings.catch_warnings(record=True, action="always") as caught:
            compile(source, "<case>", "exec")
        print([(warning.lineno, str(warning.message)) for warning in caught])


check("x is 1", "'a' is not x", "x < y is ()", "x is (1, y)", "x is None", "x is -1", "x is ...")

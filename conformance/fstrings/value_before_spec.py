# The value is evaluated before the fields of its specification.
# level: language
# needs: functions, f-strings
# exercises: codegen_formatted_value
# since: 3.9
def v(x):
    print(x)
    return x
print(f"{v(1):{v(2)}}")

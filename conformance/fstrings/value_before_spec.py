# The value is evaluated before the fields of its specification.
# level: language
# needs:
# exercises: codegen_formatted_value
# since:
def v(x):
    print(x)
    return x
print(f"{v(1):{v(2)}}")

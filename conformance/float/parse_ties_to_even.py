# Text exactly between two floats goes to the even one, and a far digit breaks the tie.
# level: language
# needs: builtin float
# exercises: PyOS_string_to_double
# since: 3.9
print(
    float("9007199254740993"),
    float("9007199254740995"),
    float("9007199254740993." + "0" * 400 + "1"),
)

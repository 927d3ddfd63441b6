# Text exactly between two floats goes to the even one, and a far digit breaks the tie.
# level: language
# needs:
# exercises: PyOS_string_to_double
# since:
print(
    float("9007199254740993"),
    float("9007199254740995"),
    float("9007199254740993." + "0" * 400 + "1"),
)

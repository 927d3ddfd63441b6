# A subject with commas is a tuple, and may hold a star.
# level: language
# needs:
# exercises: subject_expr
# since:
match 1, *"ab":
    case t:
        print(t)

# A subject with commas is a tuple, and may hold a star.
# level: language
# needs: display-unpacking, match
# exercises: subject_expr
# since: 3.10
match 1, *"ab":
    case t:
        print(t)

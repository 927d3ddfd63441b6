# An error in a chain of methods is placed at the method's own line.
# level: detail
# needs: exceptions, tracebacks, builtin ValueError
# exercises: update_start_location_to_match_attr
# since: 3.10
try:
    ("a"
        .upper()
        .index("z")
        .real)
except ValueError as e:
    print(e.__traceback__.tb_lineno)

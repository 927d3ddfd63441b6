# %% is a percent sign, and takes no argument.
# level: language
# needs:
# exercises: unicode_format_arg
# since: 3.9
print("100%%" % (), "%%%s%%" % 1)

# A history file keeps only as many of the last lines as the limit allows.
# level: language
# needs: with, import readline, import tempfile
# exercises: readline_write_history_file_impl, readline_read_history_file_impl
# since: 3.9
import readline, tempfile
for line in "abcd":
    readline.add_history(line)
readline.set_history_length(2)
with tempfile.TemporaryDirectory() as folder:
    readline.write_history_file(folder + "/history")
    readline.clear_history()
    readline.read_history_file(folder + "/history")
print(readline.get_current_history_length(), readline.get_history_item(1))

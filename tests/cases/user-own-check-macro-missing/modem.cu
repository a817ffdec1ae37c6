void send_command(int reply) { AT_CHECK(reply); }

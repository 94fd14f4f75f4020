# Sourced by launch.sh. Sets PULSE_SERVER to the servers that PulseAudio's library would try, in its order. Given that
# list, the library never starts a server, and the game can ask whether one is frozen. Nothing here forks.

# Reads the settings that choose a server from the file $1. $2 grows with each .include, which ends a circle of them.
read_pulse_settings() {
  [ -f "$1" ] && [ -r "$1" ] && [ ${#2} -lt 8 ] || return 0
  while read -r line || [ -n "$line" ]; do
    line=${line%%[#;]*}
    line=${line%"${line##*[![:space:]]}"}
    case $line in
      '.include /'*) read_pulse_settings "${line#.include }" "$2." ;;
      '.include '*) read_pulse_settings "${1%/*}/${line#.include }" "$2." ;;
      default-server[[:space:]=]*) servers=${line#*=} ;;
      auto-connect-localhost[[:space:]=]*) try_localhost=${line##*[[:space:]=]} ;;
      auto-connect-display[[:space:]=]*) try_display=${line##*[[:space:]=]} ;;
    esac
  done <"$1"
}

# Succeeds if $1 is one of the ways to say yes in those settings.
means_yes() {
  case $1 in 1 | [yYtT]* | [oO][nN]) ;; *) return 1 ;; esac
}

# Only the first client.conf counts, with the folder beside it. The library does not look in XDG_CONFIG_HOME for it.
servers= try_localhost= try_display=
for settings in "${PULSE_CLIENTCONFIG-}" "${PULSE_CONFIG_PATH:-${HOME-}/.pulse}/client.conf" \
  "${HOME-}/.config/pulse/client.conf" /etc/pulse/client.conf; do
  [ ! -r "$settings" ] || break
done
for part in "$settings" "$settings".d/*.conf; do
  read_pulse_settings "$part" ''
done

if [ -z "$servers" ]; then
  if [ -n "${PULSE_RUNTIME_PATH-}${XDG_RUNTIME_DIR-}" ]; then
    servers=unix:${PULSE_RUNTIME_PATH:-$XDG_RUNTIME_DIR/pulse}/native
  else
    for folder in "${HOME-}"/.pulse/*-runtime "${XDG_CONFIG_HOME:-${HOME-}/.config}"/pulse/*-runtime; do
      [ ! -d "$folder" ] || servers="$servers unix:$folder/native"
    done
  fi
  servers="$servers unix:/var/run/pulse/native"
  if means_yes "$try_localhost"; then servers="$servers tcp4:127.0.0.1 tcp6:[::1]"; fi
  if means_yes "$try_display" && [ -n "${DISPLAY-}" ]; then servers="$servers ${DISPLAY%%:*}"; fi
fi
export PULSE_SERVER="${servers#"${servers%%[![:space:]]*}"}"

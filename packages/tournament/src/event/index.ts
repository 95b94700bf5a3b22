export { openTournament, type OpenTournament, type TournamentSettings } from './open-tournament.js';
export { pseudonyms } from './pseudonyms.js';
export { codeFolder, createTournament, isTournament, planOf, readSetup, writeSetup, type Setup } from './setup.js';
export { matchesOf, standingsOf, type StandingsRow } from './standings.js';
export { estimateTournament } from './estimate.js';
export { writeStandings, type Standings } from './standings-file.js';

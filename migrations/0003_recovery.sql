-- Threads' parents, challenge cards, controls from before a restore, and daily limits across an erasure.

-- The channel that holds the game's thread. Discord does not announce the threads of a channel that it deletes.
ALTER TABLE games ADD COLUMN parent_id INTEGER;
-- The request that began the game. A restore lets ids be used again, and a control on an older message is not this game's.
ALTER TABLE games ADD COLUMN began_after INTEGER NOT NULL DEFAULT 0;
CREATE INDEX open_by_server ON games (server_id) WHERE ended_at IS NULL;

-- The message with the challenge's buttons, until they are taken off it.
ALTER TABLE challenges ADD COLUMN card_id INTEGER;
CREATE INDEX cards_by_expiry ON challenges (expires_at) WHERE card_id IS NOT NULL AND answer IS NULL;

-- For a forgotten member: the lowest id under which the same person could have come back.
ALTER TABLE members ADD COLUMN returns_from INTEGER;

CREATE INDEX litter_by_channel ON litter (channel_id);

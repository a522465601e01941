CREATE TABLE "composed_posts" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"item_id" text,
	"request_key" text,
	"text" text NOT NULL,
	"texts" jsonb NOT NULL,
	"pictures" jsonb NOT NULL,
	"accounts" jsonb NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"status" text NOT NULL,
	"scheduled_at" timestamp (3) with time zone,
	"held_for" text,
	"released_at" timestamp (3) with time zone,
	"verdict" text,
	"verdict_version" integer,
	"verdict_note" text DEFAULT '' NOT NULL,
	"verdict_by" text,
	"verdict_at" timestamp (3) with time zone,
	"created_by" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "composed_posts_companyId_requestKey_unique" UNIQUE("company_id","request_key")
);
--> statement-breakpoint
CREATE TABLE "post_pictures" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"composed_id" text,
	"image" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "connections" DROP CONSTRAINT "connections_companyId_network_unique";--> statement-breakpoint
ALTER TABLE "posts" DROP CONSTRAINT "posts_itemId_network_unique";--> statement-breakpoint
ALTER TABLE "posts" ALTER COLUMN "item_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "account_offers" ADD COLUMN "adds" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "connections" ADD COLUMN "account_detail" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "connections" ADD COLUMN "place" jsonb;--> statement-breakpoint
ALTER TABLE "connection_trips" ADD COLUMN "adds" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "connection_trips" ADD COLUMN "account_id" text;--> statement-breakpoint
ALTER TABLE "posts" ADD COLUMN "account_name" text;--> statement-breakpoint
ALTER TABLE "posts" ADD COLUMN "composed_id" text;--> statement-breakpoint
ALTER TABLE "posts" ADD COLUMN "ticket" text;--> statement-breakpoint
ALTER TABLE "composed_posts" ADD CONSTRAINT "composed_posts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "composed_posts" ADD CONSTRAINT "composed_posts_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "composed_posts" ADD CONSTRAINT "composed_posts_verdict_by_users_id_fk" FOREIGN KEY ("verdict_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "composed_posts" ADD CONSTRAINT "composed_posts_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_pictures" ADD CONSTRAINT "post_pictures_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_pictures" ADD CONSTRAINT "post_pictures_composed_id_composed_posts_id_fk" FOREIGN KEY ("composed_id") REFERENCES "public"."composed_posts"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "composed_posts_status_scheduled_at_index" ON "composed_posts" USING btree ("status","scheduled_at");--> statement-breakpoint
CREATE INDEX "composed_posts_item_id_index" ON "composed_posts" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "post_pictures_composed_id_index" ON "post_pictures" USING btree ("composed_id");--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_composed_id_composed_posts_id_fk" FOREIGN KEY ("composed_id") REFERENCES "public"."composed_posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "posts_first_of_item" ON "posts" USING btree ("item_id","network","account_id") WHERE "posts"."composed_id" is null;--> statement-breakpoint
CREATE INDEX "posts_item_id_index" ON "posts" USING btree ("item_id");--> statement-breakpoint
ALTER TABLE "connections" ADD CONSTRAINT "connections_companyId_network_accountId_unique" UNIQUE("company_id","network","account_id");--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_composedId_network_accountId_unique" UNIQUE("composed_id","network","account_id");--> statement-breakpoint
-- What has not been sent was meant for the one account that is connected.
UPDATE "posts" SET "account_id" = c."account_id" FROM "connections" c
WHERE c."company_id" = "posts"."company_id" AND c."network" = "posts"."network"
	AND ("posts"."account_id" IS NULL OR "posts"."status" IN ('waiting', 'failed', 'skipped'));--> statement-breakpoint
UPDATE "posts" SET "account_name" = c."account_name" FROM "connections" c
WHERE c."company_id" = "posts"."company_id" AND c."network" = "posts"."network" AND c."account_id" = "posts"."account_id";--> statement-breakpoint
UPDATE "connections" SET "place" = c."gbp_place" FROM "companies" c
WHERE c."id" = "connections"."company_id" AND "connections"."network" = 'gbp';
